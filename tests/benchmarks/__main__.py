"""`dev.py bench`: each figure beside its baseline, measured in the same run."""

import sys

from . import volleys

BENCHMARKS = {"volleys": volleys.run}

for name in sys.argv[1:] or BENCHMARKS:
    for result in BENCHMARKS[name]():
        print(result, flush=True)
