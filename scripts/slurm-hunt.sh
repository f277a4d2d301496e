#!/usr/bin/env bash
# Submits a hunt in epochs: a job array with different seeds, a merge, and again from the merge.
#
#   scripts/slurm-hunt.sh DIR [HUNT OPTIONS...]
#   EPOCHS=4 TASKS=32 TIME=2h SBATCH_TIMELIMIT=130 scripts/slurm-hunt.sh /shared/night --objective se
#
# DIR must be visible on all nodes, and so must $NINEFOLD and any file that an option names.
# The result is DIR/merged/hardest.txt and, with --keep, all tasks' finds in DIR/merged/finds.txt.
# sbatch takes the partition, account and time limit from its own SBATCH_* variables.
# SEED is the date and time unless it is set, so that each night is a new hunt.
set -euo pipefail

: "${EPOCHS:=3}" "${TASKS:=8}" "${CPUS:=2}" "${TIME:=1h}" "${SEED:=$(date +%Y%m%d-%H%M%S)}" "${NINEFOLD:=ninefold}"
export EPOCHS TASKS CPUS TIME SEED NINEFOLD

# A requeued task finds its folder and resumes. It reads a copy of the merged pool that no later
# merge changes, since a hunt refuses to resume with other inputs.
task() {
    local epoch=$1 dir=$2 from=()
    shift 2
    [ -s "$dir/pool-$epoch.txt" ] && from=(--from "$dir/pool-$epoch.txt")
    exec "$NINEFOLD" hunt --dir "$dir/epoch-$epoch/task-$SLURM_ARRAY_TASK_ID" --time "$TIME" \
        --seed "$SEED-$epoch-$SLURM_ARRAY_TASK_ID" --threads "$CPUS" ${from[@]+"${from[@]}"} "$@"
}

# Whatever a failed task had saved counts too. With nothing to merge, the old pool goes on.
merge() {
    local epoch=$1 dir=$2 status=0
    "$NINEFOLD" hunt merge "$dir/epoch-$epoch"/task-* --dir "$dir/merged" || status=$?
    local pool=$dir/pool-$((epoch + 1)).txt
    [ -e "$pool" ] || "$NINEFOLD" convert "$dir/merged/hardest.txt" -o "$pool"
    [ "$status" -le 1 ]
}

submit() {
    mkdir -p "$1/logs"
    local dir after=() job
    dir=$(cd "$1" && pwd)
    shift
    for epoch in $(seq "$EPOCHS"); do
        job=$(sbatch --parsable --export=ALL --requeue --job-name "ninefold-$epoch" --array "1-$TASKS" \
            --cpus-per-task "$CPUS" --open-mode append --output "$dir/logs/$epoch-%a.log" \
            ${after[@]+"${after[@]}"} "$0" --task "$epoch" "$dir" "$@")
        job=$(sbatch --parsable --export=ALL --job-name "ninefold-merge-$epoch" \
            --dependency "afterany:${job%%;*}" --output "$dir/logs/$epoch-merge.log" "$0" --merge "$epoch" "$dir")
        after=(--dependency "afterany:${job%%;*}")
    done
    echo "submitted $EPOCHS epochs of $TASKS tasks with seed $SEED; the result will be in $dir/merged"
}

case "${1:---help}" in
    --task) shift && task "$@" ;;
    --merge) shift && merge "$@" ;;
    -*) sed -n '2,10s/^# \?//p' "$0" ;;
    *) submit "$@" ;;
esac
