#!/usr/bin/env bash
# Runs slurm-hunt.sh on a one-node Slurm of its own, with one task that fails and one requeued.
# It needs root and Debian's slurm-wlm, munge and iproute2. The daemons see only a private loopback.
#
#   scripts/test-slurm.sh target/release/ninefold
set -euo pipefail

if [ -z "${ISOLATED:-}" ]; then
    ISOLATED=1 exec unshare --net "$0" "$(realpath "$1")"
fi
ip link set lo up
# Without a second address, the resolver takes IPv4 for unconfigured.
ip address add 127.0.0.2/8 dev lo

work=$(mktemp -d)
host=$(hostname -s)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$work"' EXIT
chmod 755 "$work"
mkdir "$work/state" "$work/spool"

export SLURM_CONF=$work/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=$host(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$work/munge.sock,cred_expire=10
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/ctld.pid
SlurmdPidFile=$work/d.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
NodeName=$host NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=$host Default=YES State=UP
CONF

wait_until() {
    for _ in $(seq 300); do
        eval "$1" 2>/dev/null && return
        sleep 1
    done
    echo "timed out: $1" >&2
    tail "$work"/*.log "$work"/hunt/night-*/logs/* >&2
    exit 1
}

(umask 077 && head -c 128 /dev/urandom >"$work/munge.key")
munged --foreground --force --socket "$work/munge.sock" --key-file "$work/munge.key" \
    --pid-file "$work/munge.pid" --seed-file "$work/munge.seed" >"$work/munged.log" 2>&1 &
wait_until "[ -S $work/munge.sock ]"
slurmctld -D >"$work/slurmctld.log" 2>&1 &
slurmd -D >"$work/slurmd.log" 2>&1 &
wait_until "sinfo --noheader | grep -q idle"

"$1" hunt --seed known --rounds 1 --keep 500.. --dir "$work/known"
NINEFOLD=$1 SEED=test EPOCHS=2 TASKS=3 CPUS=1 TIME=6s "$(dirname "$0")/slurm-hunt.sh" "$work/hunt" \
    --keep 1000.. --known "$work/known/finds.txt"
night=$work/hunt/night-1

# Task 3 waits for a free processor, and then finds a checkpoint that it must refuse.
mkdir -p "$night/epoch-1/task-3"
echo broken >"$night/epoch-1/task-3/checkpoint.json"

wait_until "grep -q starting $night/logs/1-1.log"
requeued=$(squeue --noheader --name ninefold-1 --format %F | head -1)_1
scontrol requeue "$requeued"
wait_until "scontrol update job $requeued StartTime=now"
wait_until '[ -z "$(squeue --noheader)" ]'

logs=$night/logs
[ "$(grep -c 'ing in' "$logs/1-1.log")" = 2 ]
grep -q 'is damaged' "$logs/1-3.log"
grep 'merged 2 hunts' "$logs/1-merge.log"
grep -q 'inputs' "$logs/2-1.log"
grep 'merged 3 hunts' "$logs/2-merge.log"
cmp "$night/epoch-2/task-1/known.json" "$work/hunt/merged/known.json"
diff <("$1" convert --dedupe "$night"/epoch-*/task-*/finds.txt | sort) \
    <("$1" convert "$work/hunt/merged/finds.txt" | sort)
echo "the Slurm script works"
