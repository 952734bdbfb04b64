#!/usr/bin/env bash
# Starts Orca and a browser inside `xvfb-run dbus-run-session`, and presses each key that is named on standard input.
# Arguments: the browser, and the address to open. Orca logs to $HOME/orca.log.
mkdir -p "$HOME/.config/speech-dispatcher" "$HOME/.local/share/orca"
# Reading the whole page aloud would move the focus while the test presses keys.
printf '%s\n' 'import orca.settings' 'orca.settings.sayAllOnLoad = False' 'orca.settings.enableKeyEcho = False' \
  >"$HOME/.local/share/orca/orca-customizations.py"
echo 'default_driver=null' >"$HOME/.libao"
echo 'AudioOutputMethod "libao"' >"$HOME/.config/speech-dispatcher/speechd.conf"

# Orca refuses to start if pgrep finds another, even the last test's that has ended. This one has a bus of its own.
ln -s /bin/false "$HOME/pgrep"
PATH="$HOME:$PATH"

openbox &
/usr/libexec/at-spi-bus-launcher --launch-immediately &
# Orca buffers a log file, but writes each line at once to a terminal.
script --quiet --flush --command '/usr/bin/python3 /usr/bin/orca --debug-file /dev/tty' "$HOME/orca.log" </dev/null &
until grep -qs 'Screen reader on' "$HOME/orca.log"; do sleep 0.2; done

flags=(--force-renderer-accessibility --no-first-run --disable-gpu --disable-background-networking --disable-sync
  --disable-component-update --password-store=basic --lang=en-US --test-type --user-data-dir="$HOME/browser")
if [ "$(id -u)" = 0 ]; then flags+=(--no-sandbox); fi
"$1" "${flags[@]}" --app="$2" </dev/null &

while read -r key; do xdotool key "$key"; done
