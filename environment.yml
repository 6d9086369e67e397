# Python, Pango and dicepress, on Windows, macOS and Linux. docs/install.md has the steps.
name: dicepress
channels:
  - conda-forge
dependencies:
  # With a later Python, pikepdf has no wheel for older Macs.
  - python=3.12
  - pango
  # WeasyPrint finds GObject on a Mac by a name that Pango's own dependencies do not install.
  - glib
  - pip
  - pip:
      - .
