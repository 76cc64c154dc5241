# What the scripts here share. They source it from the top of the tree.
# shellcheck shell=sh disable=SC2034

BUILD_PACKAGES="gcc libc6-dev meson ninja-build pkg-config gettext libxml2-utils libgtk-4-dev
  libgtk-4-bin"
RUN_PACKAGES="adwaita-icon-theme at-spi2-core fonts-dejavu-core fonts-noto-cjk librsvg2-common"
TEST_PACKAGES="appstream bsdutils dbus dconf-gsettings-backend desktop-file-utils libglib2.0-bin
  locales openbox poppler-utils python3-gi xclip xdotool xvfb"
DEB_PACKAGES="build-essential debhelper"

# Takes lists of Debian packages, and installs those that are missing.
install_packages() {
  # shellcheck disable=SC2048,SC2086
  set -- $*
  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi
  for package; do
    shift
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || set -- "$@" "$package"
  done
  [ $# -gt 0 ] || return 0

  echo "Installing with apt: $*" >&2
  as_root apt-get update -qq >&2 || echo "Trying with the package lists as they are." >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "$@" >&2
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Builds in .build/NAME with the Meson options that follow, and installs into its "prefix", where
# the programs find their schema and catalogues.
build() {
  directory=$PWD/.build/$1
  shift
  [ -f "$directory/build.ninja" ] || meson setup "$directory" --prefix="$directory/prefix" "$@"
  meson install -C "$directory" --quiet
}

read_version() {
  sed -n "s/^  version: '\(.*\)',$/\1/p" meson.build
}
