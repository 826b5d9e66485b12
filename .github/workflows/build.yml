name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates curl bzip2 git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, program: build/bin/tilestride.exe }
          - { system: macos-latest, program: build/bin/tilestride.app/Contents/MacOS/tilestride }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtimageformats
      - uses: ilammy/msvc-dev-cmd@v1
      - name: Build
        run: |
          VCPKG_ROOT=$VCPKG_INSTALLATION_ROOT cmake --preset vcpkg
          cmake --build build
      - name: Prove the samples, and play their replays
        run: |
          "$PROGRAM" check sample_maps/world.tilestride
          "$PROGRAM" render sample_maps/world.tilestride -o build/town.png
          for sample in cliffs courtyard isles; do
            "$PROGRAM" verify "sample_maps/$sample.tilestride"
          done
      - name: Package
        run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/packages/tilestride-*
