# shellcheck shell=bash
# Sourced by the other scripts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian and Ubuntu package names.
build_packages=(
    g++ cmake ninja-build libsfml-dev nlohmann-json3-dev libcli11-dev libfmt-dev libutf8proc-dev zlib1g-dev
    libutfcpp-dev libhwy-dev libfreetype-dev libpng-dev libx11-dev libgl-dev libgl1-mesa-dri
    libsodium-dev libenet-dev libsdl2-dev libxrandr-dev fonts-roboto-unhinted
)

# Installs whichever of the build packages and its arguments are missing. Without apt it does nothing, and
# `configure` names what is needed if something turns out to be missing.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() sudo=()
    for package in "${build_packages[@]}" "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Install these as root, and try again: apt-get install ${missing[*]}" >&2
            return 1
        fi
        sudo=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source should not stop the others from being used.
    "${sudo[@]}" apt-get update -qq >&2 || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >/dev/null
}

# configure FOLDER [CMAKE-OPTIONS]: one file per module builds in a third of the time.
configure() {
    local folder=$1
    shift
    if command -v ninja >/dev/null; then export CMAKE_GENERATOR=Ninja; fi
    cmake -S "$root" -B "$folder" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "$@" >&2 && return
    cat >&2 <<NEEDED

Pothole Rally needs a C++20 compiler, CMake 3.22, SFML (2.5, 2.6 or 3), SDL2, nlohmann-json, CLI11, fmt, utf8proc,
utfcpp, zlib, libsodium, ENet, Highway, FreeType, libpng and the Roboto Condensed font. Its tests also need doctest, Xvfb,
xdotool, openbox, wmctrl, setxkbmap, xrandr and Golly. Install what is missing, and try again.
NEEDED
    return 1
}

cores() {
    getconf _NPROCESSORS_ONLN
}
