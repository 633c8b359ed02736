# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034
# What the scripts in this folder share. Sourcing it moves to the top of the checkout.

set -euo pipefail

caller_dir=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."

app_id=io.github.mines_and_mazes.MinesAndMazes

# Debian's Python, which sees Debian's modules, even where another comes first on the PATH.
python=/usr/bin/python3

# Meson uses ccache by itself, but not when the compiler is named.
clang="$(command -v ccache || true) clang"

build_packages=(gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libpng-dev
  libjson-glib-dev libxml2-utils python3 bubblewrap librsvg2-bin librsvg2-common shared-mime-info
  desktop-file-utils appstream adwaita-icon-theme)
test_packages=("${build_packages[@]}" python3-pytest python3-pytest-xdist python3-gi python3-dbus
  gir1.2-atspi-2.0 at-spi2-core dbus-daemon xvfb openbox weston xdotool xclip x11-utils
  x11-xkb-utils imagemagick locales libglib2.0-bin fonts-cantarell fonts-dejavu-core poppler-utils
  orca)
sanitizer_packages=(clang libclang-rt-dev llvm)

# Installs those of the Debian packages named that are missing. Elsewhere, only names them.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi

  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq
    -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update
  "${apt[@]}" install --no-install-recommends "${missing[@]}"
}

# configure DIRECTORY [OPTION…] sets up a build folder, unless that has been done.
configure() {
  [[ -f $1/build.ninja ]] || quietly meson setup "$@"
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    echo "$output" >&2
    return 1
  }
}

# configure_sanitized DIRECTORY [CFLAG…] sets up a build with ASan, UBSan and libFuzzer.
configure_sanitized() {
  local flags="-fno-sanitize-recover=all -fsanitize=fuzzer-no-link -gline-tables-only ${*:2}"
  local hooks
  mkdir -p "$1"
  hooks=$(realpath "$1")/own-leaks.o
  clang -c -O2 -fPIE tests/leaks/own-leaks.c -o "$hooks"
  CC=$clang configure "$1" -Dfuzzing=true -Doptimization=1 -Ddebug=false \
    -Db_sanitize=address,undefined -Db_lundef=false -Dc_args="$flags" \
    -Dc_link_args="-fsanitize=address $hooks"
}

# run_tests DIRECTORY [ARGUMENT…] builds, runs `meson test` and counts the cases.
run_tests() {
  local status=0
  rm -f "$1"/meson-logs/*.xml
  quietly ninja -C "$1"
  meson test --no-rebuild --print-errorlogs -C "$@" || status=1
  build-aux/count-tests "$1"
  return $status
}
