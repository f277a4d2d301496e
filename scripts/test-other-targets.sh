#!/usr/bin/env bash
# On x86-64 Debian with micromamba: checks the source for Windows and macOS, and runs the library's
# tests, with the golden seeds and the twins, for Arm under QEMU. Arguments go to those tests.
set -euo pipefail
cd "$(dirname "$0")/.."

version=1.94.0
arm=aarch64-unknown-linux-gnu
checked=(x86_64-pc-windows-msvc aarch64-apple-darwin)

if ! command -v qemu-aarch64 >/dev/null || ! command -v aarch64-linux-gnu-gcc >/dev/null; then
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
fi
toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold/rust-other-targets
if [ ! -x "$toolchain/bin/cargo" ]; then
    libraries=()
    for target in $arm "${checked[@]}"; do libraries+=("rust-std-$target=$version"); done
    micromamba create -q -y -p "$toolchain" -c conda-forge rust=$version "${libraries[@]}"
fi
export PATH=$toolchain/bin:$PATH
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/other-targets

for target in "${checked[@]}"; do
    RUSTFLAGS="-D warnings" cargo check --locked --target "$target" --package ninefold --package ninefold-python
done
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
    cargo test --locked --target $arm --package ninefold-engine --package ninefold-hunt --lib -- "$@"
