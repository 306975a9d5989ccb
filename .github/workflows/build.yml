name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: cpack --config build/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: packages/pothole-rally*.*

  # Windows and macOS come with no font that a package may contain.
  font:
    runs-on: ubuntu-24.04
    steps:
      - run: sudo apt-get update && sudo apt-get install -y fonts-roboto-unhinted
      - run: cp /usr/share/fonts/truetype/roboto/unhinted/RobotoCondensed-BoldItalic.ttf /usr/share/common-licenses/Apache-2.0 .
      - uses: actions/upload-artifact@v4
        with:
          name: font
          path: |
            RobotoCondensed-BoldItalic.ttf
            Apache-2.0

  vcpkg:
    name: ${{ matrix.name }}
    needs: font
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: windows, runner: windows-2022, preset: windows}
          - {name: macos, runner: macos-15, preset: vcpkg}
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      PRESET: ${{ matrix.preset }}
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/build/vcpkg-cache,readwrite
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: font
          path: build/font
      - uses: actions/cache@v4
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ matrix.runner }}-${{ hashFiles('vcpkg.json') }}
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool
      - name: Configure
        run: |
          export VCPKG_ROOT=$VCPKG_INSTALLATION_ROOT
          git -C "$VCPKG_ROOT" fetch --quiet origin
          cmake --preset "$PRESET" -DPOTHOLE_FONT="$GITHUB_WORKSPACE/build/font/RobotoCondensed-BoldItalic.ttf"
      - run: cmake --build --preset "$PRESET"
      - run: ctest --preset "$PRESET" --parallel 3
      - run: cpack --config "build/$PRESET/CPackConfig.cmake" -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packages/pothole-rally*.*
