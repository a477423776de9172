name: Name the web app
description: Tells a build where the web app is, for a native app's links and the web app's preview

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
