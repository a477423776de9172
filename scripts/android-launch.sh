#!/usr/bin/env bash
# Installs an APK on the connected device or emulator, and waits for the game's menu to appear.
set -euo pipefail

apk=${1:?usage: android-launch.sh APK}
app=app.supertictactoe.game

adb install -r "$apk"
if [[ $(adb shell dumpsys package $app) == *android.permission.INTERNET* ]]; then
  echo "The APK asks for the network." >&2
  exit 1
fi

adb logcat -c
adb shell am start -W -n $app/.MainActivity
for _ in {1..30}; do
  # The page draws nothing until the game has sent a frame, so this proves both.
  if [[ $(adb exec-out uiautomator dump /dev/tty) == *"Play vs CPU"* ]]; then
    echo "The menu is showing."
    exit 0
  fi
  sleep 2
done

adb logcat -d '*:W'
echo "The menu did not appear." >&2
exit 1
