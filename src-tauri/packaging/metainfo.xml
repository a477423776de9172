<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.supertictactoe.game</id>
  <name>Super Tic-Tac-Toe</name>
  <summary>Nine boards, one game</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Super Tic-Tac-Toe contributors</developer_name>
  <description>
    <p>
      Tic-tac-toe on nine boards at once. The cell that you play names the board where your
      opponent must answer, and three won boards in a line win the match.
    </p>
    <p>
      Play a friend on one device, or a CPU with levels for a child and for a champion. Every move
      is saved. There are no adverts and no accounts, and the game never uses the network.
    </p>
  </description>
  <launchable type="desktop-id">super-tic-tac-toe.desktop</launchable>
  <provides>
    <binary>super-tic-tac-toe</binary>
    <mediatype>x-scheme-handler/sttt</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
