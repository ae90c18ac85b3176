from demandhouse.cli import main

main(prog_name="demandhouse")
