"""`dev.py bench`: each figure beside its baseline, measured in the same run."""

import sys

from . import forecast, volleys

BENCHMARKS = {"volleys": volleys.run, "forecast": forecast.run}

for name in sys.argv[1:] or BENCHMARKS:
    for result in BENCHMARKS[name]():
        print(result, flush=True)
