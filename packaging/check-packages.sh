#!/usr/bin/env bash
# Validates the packages in a folder, and runs the program and the C example from each.
set -euo pipefail

unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
deb=("$1"/tilestride_*.deb)
archive=("$1"/tilestride-*.tar.gz)
dpkg-deb --extract "${deb[0]}" "$unpacked/deb"
mkdir "$unpacked/archive"
tar -xf "${archive[0]}" -C "$unpacked/archive" --strip-components=1
share="$unpacked/deb/usr/share"

# The project keeps no changelog, and its one package holds the runtime library too, for one architecture.
known=no-changelog,link-to-shared-library-in-wrong-package,package-name-doesnt-match-sonames
known+=,pkg-config-unavailable-for-cross-compilation
# CPack adds that call by itself.
known+=,maintscript-calls-ldconfig
lintian --allow-root --fail-on error,warning --suppress-tags "$known" "${deb[0]}"
desktop-file-validate "$share"/applications/*.desktop
appstreamcli validate --no-net "$share"/metainfo/*.xml
XDG_DATA_DIRS=$share update-mime-database -n "$share/mime"
grep -q 'x-tilestride-project:\*.tilestride' "$share/mime/globs2"
for prefix in "$unpacked/deb/usr" "$unpacked/archive"; do
    "$prefix/bin/tilestride" check "$prefix/share/tilestride/sample_maps/world.tilestride"
    cmake -S "$prefix/share/tilestride/examples/c" -B "$unpacked/example" -DCMAKE_PREFIX_PATH="$prefix" --fresh >/dev/null
    cmake --build "$unpacked/example" >/dev/null
    "$prefix/bin/tilestride" export "$prefix/share/tilestride/sample_maps/isles.tilestride" --format game -o "$unpacked/game"
    SDL_VIDEODRIVER=dummy "$unpacked/example/game" "$unpacked/game" "$prefix/share/tilestride/sample_maps/isles.replays/finish.replay" |
        grep '^finished'
done
echo "The packages are valid."
