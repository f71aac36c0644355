"""The window. It gathers plain values, hands commands to the gate, and shows snapshots."""
