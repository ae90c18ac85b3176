"""The commands of `demandhouse`, one a file."""
