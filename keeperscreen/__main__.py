"""`python -m keeperscreen`, and the native build's entry point."""

import sys

from keeperscreen.cli import main

sys.exit(main())
