#!/usr/bin/env bash
# Builds the Dockerfile and starts the bot from it, where there is no Docker engine and no image registry.
# A Debian tree with Python stands in for the base image. Needs root, buildah and debootstrap.
set -euo pipefail
cd "$(dirname "$0")/../.."

scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
chmod 755 "$scratch"
export BUILDAH_ISOLATION=chroot

buildah() {
    command buildah --storage-driver vfs --root "$scratch/images" --runroot "$scratch/run" "$@"
}

echo "Making the stand-in for the base image..."
debootstrap --variant=minbase --include=ca-certificates,python-is-python3,python3-pip,python3-venv \
    "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$scratch/tree" >/dev/null
# pip must trust what this machine trusts.
cp /etc/ssl/certs/ca-certificates.crt "$scratch/tree/etc/ssl/certs/"
base=$(buildah from scratch)
buildah add --quiet "$base" "$scratch/tree" /
buildah config --env PATH=/usr/sbin:/usr/bin:/sbin:/bin "$base"
buildah commit --quiet --rm "$base" "$(awk '/^FROM/ { print $2; exit }' Dockerfile)"

buildah build --pull-never --format docker --tag okey .

# The container shares this machine's network, so the local table is kept to a free port on loopback.
buildah run --env OKEY_LOCAL_HOST=127.0.0.1 --env OKEY_LOCAL_PORT=0 "$(buildah from --pull-never okey)" bash -ec '
    test "$(id -u)" = 10001
    okey &
    trap "kill $!; wait" EXIT
    healthy() {
        python -c "import urllib.request as r; print(r.urlopen(\"http://127.0.0.1:$OKEY_HEALTH_PORT/healthz\").read().decode())"
    }
    for _ in {1..60}; do
        healthy >/dev/null 2>&1 && break
        sleep 1
    done
    healthy
    okey doctor
    okey backup backup.sqlite3
'
echo "The image builds, and the bot runs in it as its own user."
