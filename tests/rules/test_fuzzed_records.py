import subprocess
import sys


def test_a_damaged_record_is_judged_or_refused_within_the_caps():
    """In a process of its own, since the cap on memory holds for a whole process."""
    command = [sys.executable, "-m", "tests.rules.fuzz_records", "400"]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert run.returncode == 0, run.stderr[-2000:]
    assert 0 < int(run.stdout.split()[0]) < 200
