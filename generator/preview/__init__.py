"""The live preview: builds in memory, and shows the result on loopback."""
