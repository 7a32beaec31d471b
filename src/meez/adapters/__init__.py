"""The games as PettingZoo environments and OpenSpiel games. Each needs its own extra."""
