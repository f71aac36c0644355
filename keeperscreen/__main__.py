"""`python -m keeperscreen`, and the native build's entry point."""

import sys
from multiprocessing import freeze_support

from keeperscreen.cli import main

freeze_support()  # The native build is also its own helper process, for a forecast.
sys.exit(main())
