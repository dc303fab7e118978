#!/usr/bin/env bash
# notices_test.sh SOURCE BUILD PREFIX... checks the notices in each installed PREFIX, and those of
# other configurations. It learns what is compiled in from the compiler, not from notices.cmake.
set -euo pipefail
source_dir=$1 build_dir=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}
setting() { sed -n "s/^$1:[A-Z]*=//p" "$build_dir/CMakeCache.txt"; }
owners() { xargs -r -d '\n' realpath | xargs -r -d '\n' dpkg-query --search | cut -d: -f1 | sort -u; }

# expect_text FOLDER FILE: one of the folder's notices ends with all of the file.
expect_text() {
    local notice
    for notice in "$1"/NOTICE-*.txt; do
        if tail -c "$(stat -L -c %s "$2")" "$notice" | cmp -s - "$2"; then
            return
        fi
    done
    fail "no notice in $1 holds $2; add one to packaging/notices.cmake"
}

# Every system header that the libraries and the program read.
headers() {
    if [[ -f $build_dir/build.ninja ]]; then
        ninja -C "$build_dir" -t deps | awk '/^[^ ]/ { wanted = /\/hexplanet(_[a-z]+)?\.dir\// } wanted'
    else
        find "$build_dir" -regex '.*/hexplanet\(_[a-z]+\)?\.dir/.*\.d' -exec cat {} +
    fi | tr ' ' '\n' | grep '^/usr/.*include/' | sort -u
}
# The compiler's own libraries ask for no notice.
packages=$({ headers; setting GLAD_PROGRAM; setting HEXPLANET_FONT; } | owners |
    grep -Ev '^(libc6|libstdc\+\+|libgcc|linux-libc|libclang|libc\+\+)')
grep -qx libimgui-dev <<<"$packages" || fail "the compiled headers were not found: $packages"

for prefix in "${@:3}"; do
    docs=$prefix/share/doc/hexplanet
    for package in $packages; do
        expect_text "$docs" "/usr/share/doc/$package/copyright"
    done
    for notice in "$source_dir"/assets/*/NOTICE*; do
        expect_text "$docs" "$notice"
    done
    grep -q 'Tristan Grimmer' "$docs/NOTICE-imgui.txt"
    grep -q 'Copyright.*Khronos' "$docs/NOTICE-imgui-loader.txt"
    grep -q 'DEALINGS IN THE MATERIALS' "$docs/NOTICE-khrplatform.txt"
    cmp "$docs/common-licenses/Apache-2.0" /usr/share/common-licenses/Apache-2.0
done

configure() { cmake -S "$source_dir" -B "$scratch/build" -G Ninja "$@" >/dev/null; }
notices=$scratch/build/notices

configure -DHEXPLANET_WORLD=OFF -DCMAKE_BUILD_TYPE=Debug
cmake --build "$scratch/build"
cmake --install "$scratch/build" --prefix "$scratch/grid" >/dev/null
expect_text "$scratch/grid/share/doc/hexplanet" /usr/share/doc/libglm-dev/copyright
[[ $(find "$scratch/grid" -name 'NOTICE-*' | wc -l) == 1 ]] || fail "the grid holds only glm"

configure -DHEXPLANET_WORLD=ON -DHEXPLANET_APP=OFF
for package in libglm-dev libfmt-dev libtbb-dev libstb-dev nlohmann-json3-dev; do
    expect_text "$notices" "/usr/share/doc/$package/copyright"
done
test ! -e "$notices/NOTICE-imgui.txt"

# A font from no package has no licence, then one beside it, then one that is named.
mkdir "$scratch/fonts"
cp "$(setting HEXPLANET_FONT)" "$scratch/fonts/Own.ttf"
configure -DHEXPLANET_APP=ON -DHEXPLANET_FONT="$scratch/fonts/Own.ttf" 2>/dev/null
if refusal=$(cpack --config "$scratch/build/CPackConfig.cmake" -B "$scratch/packages" 2>&1); then
    fail "a font was packaged without its licence"
fi
grep -q HEXPLANET_LICENCE_FONT <<<"$refusal"
echo 'Terms; beside the font' >"$scratch/fonts/OFL.txt"
configure
expect_text "$notices" "$scratch/fonts/OFL.txt"
echo 'Terms from elsewhere' >"$scratch/terms"
configure -DHEXPLANET_LICENCE_FONT="$scratch/terms"
expect_text "$notices" "$scratch/terms"
