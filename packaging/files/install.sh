#!/bin/sh
# Installs Coverdisk for the present user, or with --remove takes it away again.
# Scores, saves and replacement samples are left alone.
set -eu

if [ -n "${PREFIX:-}" ]; then
	mkdir -p "$PREFIX"
	prefix=$(cd "$PREFIX" && pwd)
	share=$prefix/share
else
	prefix=$HOME/.local
	share=${XDG_DATA_HOME:-$prefix/share}
fi
folder=$prefix/lib/coverdisk
entry=$share/applications/coverdisk.desktop
types=$share/mime/packages/coverdisk.xml
papers="README.txt NOTICES.txt sounds/README.txt"
cd "$(dirname "$0")"

# A desktop that lacks these tools does without file types.
refresh() {
	update-mime-database "$share/mime" >/dev/null 2>&1 || true
	update-desktop-database "$share/applications" >/dev/null 2>&1 || true
}

case "${1:-}" in
--remove)
	for file in coverdisk $papers; do rm -f "$folder/$file"; done
	rm -f "$prefix/bin/coverdisk" "$entry" "$types" "$share"/icons/hicolor/*/apps/coverdisk.png
	rmdir "$folder/sounds" "$folder" 2>/dev/null || true
	refresh
	echo "Coverdisk is removed."
	;;
"")
	install -D -m 755 coverdisk "$folder/coverdisk"
	for file in $papers; do install -D -m 644 "$file" "$folder/$file"; done
	for icon in share/icons/hicolor/*/apps/coverdisk.png; do install -D -m 644 "$icon" "$share/${icon#share/}"; done
	mkdir -p "$prefix/bin" "$share/applications"
	ln -sf ../lib/coverdisk/coverdisk "$prefix/bin/coverdisk"
	# A menu's PATH may lack the prefix, so the entry has the whole path, quoted as menus want it.
	quoted=$(printf %s "$folder/coverdisk" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
	{
		grep -v '^Exec=' share/applications/coverdisk.desktop
		printf 'Exec="%s" %%f\n' "$quoted"
	} >"$entry"
	install -D -m 644 share/mime/packages/coverdisk.xml "$types"
	refresh
	echo "Coverdisk is in your menu, and at $prefix/bin/coverdisk."
	;;
*)
	echo "usage: [PREFIX=FOLDER] $0 [--remove]" >&2
	exit 2
	;;
esac
