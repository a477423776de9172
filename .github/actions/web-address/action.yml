name: Name the web app
description: Tells a build where the web app is, for a native app's links and the web app's preview, and whether it is for players

inputs:
  url:
    description: The web app's address. By default, that of the repository's Pages if they are on
    default: ""

runs:
  using: composite
  steps:
    # As a file, since Xcode builds the page with none of this environment.
    - run: |
        if [ -n "$URL" ] || URL=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
          echo "STTT_WEB_URL=$URL" > ui/.env.local
        else
          echo "::notice::There is no web app to name, so this build's links need the app."
        fi
      shell: bash
      env:
        GH_TOKEN: ${{ github.token }}
        URL: ${{ inputs.url }}
    # Only what is published calls a relay: STTT_RELAY, or else the public one. The rest leave Live out.
    - run: |
        if [ "$GITHUB_REF_TYPE" = tag ] || [ "$GITHUB_WORKFLOW" = Pages ]; then
          echo "STTT_FOR_PLAYERS=1" >> ui/.env.local
          if [ -n "$STTT_RELAY" ]; then echo "STTT_RELAY_URL=$STTT_RELAY" >> ui/.env.local; fi
        else
          echo "STTT_RELAY_URL=" >> ui/.env.local
        fi
      shell: bash
