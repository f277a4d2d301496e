#!/usr/bin/env bash
# Submits a hunt in epochs: a job array with different seeds, a merge, and again from the merge.
#
#   scripts/slurm-hunt.sh DIR [HUNT OPTIONS...]
#   EPOCHS=4 TASKS=32 TIME=2h SBATCH_TIMELIMIT=130 scripts/slurm-hunt.sh /shared/night --objective se
#
# DIR must be visible on all nodes, and so must $NINEFOLD and any file that an option names.
# The result is DIR/merged/hardest.txt and, with --keep, all tasks' finds in DIR/merged/finds.txt.
# Each submission works in a new DIR/night-N, and goes on from what the earlier ones merged.
# sbatch takes the partition, account and time limit from its own SBATCH_* variables.
# SEED is the date and time unless it is set.
set -euo pipefail

: "${EPOCHS:=3}" "${TASKS:=8}" "${CPUS:=2}" "${TIME:=1h}" "${SEED:=$(date +%Y%m%d-%H%M%S)}" "${NINEFOLD:=ninefold}"
export EPOCHS TASKS CPUS TIME SEED NINEFOLD

# An epoch reads a copy of the merged list that no later merge changes, since a hunt refuses to
# resume with other inputs.
copy_pool() {
    local list=$1/../merged/hardest.txt pool=$1/pool-$2.txt
    if [ ! -e "$pool" ] && grep -qs '^[.1-9]' "$list"; then
        "$NINEFOLD" convert "$list" -o "$pool"
    fi
}

# A requeued task finds its folder and resumes.
task() {
    local epoch=$1 night=$2 from=()
    shift 2
    [ -s "$night/pool-$epoch.txt" ] && from=(--from "$night/pool-$epoch.txt")
    exec "$NINEFOLD" hunt --dir "$night/epoch-$epoch/task-$SLURM_ARRAY_TASK_ID" --time "$TIME" \
        --seed "$SEED-${night##*-}-$epoch-$SLURM_ARRAY_TASK_ID" --threads "$CPUS" ${from[@]+"${from[@]}"} "$@"
}

# The job fails if any task left no hunt. The others are still merged, and the next epoch runs.
merge() {
    local epoch=$1 night=$2 status=0 tasks=() n
    for n in $(seq "$TASKS"); do tasks+=("$night/epoch-$epoch/task-$n"); done
    "$NINEFOLD" hunt merge "${tasks[@]}" --dir "${night%/*}/merged" || status=$?
    copy_pool "$night" $((epoch + 1))
    return "$status"
}

# Options that the tasks or the merge would refuse are refused now, and not in the night.
try_options() (
    dir=$1
    shift
    trial=$(mktemp -d)
    trap 'rm -rf "$trial"' EXIT
    earlier=() options=()
    while [ $# -gt 0 ]; do
        case $1 in --rounds) shift ;; --rounds=*) ;; *) options+=("$1") ;; esac
        shift
    done
    [ -e "$dir/merged/checkpoint.json" ] && earlier=("$dir/merged")
    {
        "$NINEFOLD" hunt --dir "$trial/tonight" --time "$TIME" --seed "$SEED" --rounds 0 ${options[@]+"${options[@]}"} &&
            "$NINEFOLD" hunt merge "$trial/tonight" ${earlier[@]+"${earlier[@]}"} --dir "$trial/merged"
    } >"$trial/log" 2>&1 || { cat "$trial/log" >&2 && echo "nothing was submitted" >&2 && exit 2; }
)

submit() {
    mkdir -p "$1"
    local dir night number=1 after=() job
    dir=$(cd "$1" && pwd)
    shift
    try_options "$dir" "$@"
    while [ -e "$dir/night-$number" ]; do number=$((number + 1)); done
    night=$dir/night-$number
    mkdir "$night" "$night/logs"
    copy_pool "$night" 1
    for epoch in $(seq "$EPOCHS"); do
        job=$(sbatch --parsable --export=ALL --requeue --job-name "ninefold-$epoch" --array "1-$TASKS" \
            --cpus-per-task "$CPUS" --open-mode append --output "$night/logs/$epoch-%a.log" \
            ${after[@]+"${after[@]}"} "$0" --task "$epoch" "$night" "$@")
        job=$(sbatch --parsable --export=ALL --job-name "ninefold-merge-$epoch" \
            --dependency "afterany:${job%%;*}" --output "$night/logs/$epoch-merge.log" "$0" --merge "$epoch" "$night")
        after=(--dependency "afterany:${job%%;*}")
    done
    echo "submitted $EPOCHS epochs of $TASKS tasks with seed $SEED; the logs are in $night/logs, and the result will be in $dir/merged"
}

case "${1:---help}" in
    --task) shift && task "$@" ;;
    --merge) shift && merge "$@" ;;
    -*) sed -n '2,11s/^# \?//p' "$0" ;;
    *) submit "$@" ;;
esac
