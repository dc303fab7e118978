#!/usr/bin/env bash
# Uses the project as others do, away from the checkout: packaged, installed, and fetched by git.
set -euo pipefail
source_dir=$1 build_dir=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cpack --config "$build_dir/CPackConfig.cmake" -B packages
dpkg-deb --field packages/*.deb Depends | grep libsdl2 | grep libgl1-mesa-dri
mkdir installed
tar -xf packages/*.tar.gz -C installed --strip-components 1

dpkg-deb --extract packages/*.deb unpacked
cmake --install "$build_dir" --prefix direct >/dev/null
"$source_dir/packaging/notices_test.sh" "$source_dir" "$build_dir" installed unpacked/usr direct

installed/bin/hexplanet render --preset earth -n 8 --size 64x64 -o earth.png
test -s earth.png
desktop-file-validate installed/share/applications/hexplanet.desktop
test -s installed/share/icons/hicolor/scalable/apps/hexplanet.svg

cc -Iinstalled/include "$source_dir/core/c/c_test.c" installed/lib*/libhexplanet_c.so -o c_test
LD_LIBRARY_PATH=$(echo installed/lib*) ./c_test

cp -r "$source_dir/examples/game" game
build_game() {
    cmake -S game -B "$1" -G Ninja "${@:2}"
    cmake --build "$1"
    "$1/hunt" | grep 'caught'
}
only_glm=(-DCMAKE_DISABLE_FIND_PACKAGE_{TBB,fmt,PNG,PkgConfig,nlohmann_json,SDL2}=ON)

build_game found -DCMAKE_PREFIX_PATH="$scratch/installed"
installed/bin/hexplanet paint 0 --block --preset blank -n 16 -o in.planet
cross_saved_planet() {
    "$1/caravan" in.planet "$1/out.planet" | grep 'costs'
    installed/bin/hexplanet info --open "$1/out.planet" | grep '"edits":2'
}
found/caravan | grep 'costs'
cross_saved_planet found
# Each installed header stands alone.
for header in installed/include/hexplanet/*.hpp; do
    c++ -std=c++20 -E -Iinstalled/include "$header" >/dev/null
done
build_game found-with-glm -DCMAKE_PREFIX_PATH="$scratch/installed" "${only_glm[@]}"

# A repository of its own holds the files as they are now, committed or not.
git init -q -b main upstream
cp -r "$source_dir"/{CMakeLists.txt,assets,cmake,core,third_party} upstream
git -C upstream add .
git -C upstream -c user.name=test -c user.email=test@example.invalid commit -q -m Copy
build_game fetched -DHEXPLANET_URL="file://$scratch/upstream" "${only_glm[@]}"
test ! -e fetched/caravan
# Unoptimised, since only what it links is in question. Neither meshes nor tables may be needed.
git -C upstream rm -qr core/mesh core/io
git -C upstream -c user.name=test -c user.email=test@example.invalid commit -q -m Trim
build_game fetched-world -DHEXPLANET_URL="file://$scratch/upstream"
cross_saved_planet fetched-world
