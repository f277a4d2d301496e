//! `scripts/slurm-hunt.sh`, with an `sbatch` that runs each job at once.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::*;

const SBATCH: &str = r#"#!/bin/sh
while [ "${1##*/}" != slurm-hunt.sh ]; do shift; done
SLURM_ARRAY_TASK_ID=1 "$@" >&2 || echo "$2 failed" >&2
echo 1
"#;

#[test]
fn a_second_night_goes_on_from_the_first_or_is_refused() {
    if std::process::Command::new("bash").arg("--version").output().is_err() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let sbatch = folder.path().join("sbatch");
    fs::write(&sbatch, SBATCH).unwrap();
    fs::set_permissions(&sbatch, fs::Permissions::from_mode(0o755)).unwrap();
    let night = |options: &str| {
        let done = std::process::Command::new(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/scripts/slurm-hunt.sh"
        ))
        .arg(folder.path().join("hunt"))
        .args(options.split(' '))
        .envs([
            ("EPOCHS", "1"),
            ("TASKS", "1"),
            ("SEED", "1"),
            ("NINEFOLD", env!("CARGO_BIN_EXE_ninefold")),
        ])
        .env("PATH", format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap()))
        .output()
        .unwrap();
        (done.status.code(), String::from_utf8(done.stderr).unwrap())
    };
    let finds = || run_in(folder.path(), "convert hunt/merged/finds.txt", "").lines().len();

    assert_eq!(night("--rounds 2 --method dig --keep 30..").0, Some(0));
    let first = finds();
    let (code, log) = night("--rounds 2 --method dig --keep 30..");
    assert!(code == Some(0) && log.contains("inputs") && !log.contains("failed"), "{log}");
    assert!(finds() > first);

    let (code, log) = night("--objective se");
    assert!(code == Some(2) && log.contains("differ in objective"), "{log}");
}
