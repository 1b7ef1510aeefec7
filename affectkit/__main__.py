from affectkit.cli.main import main

main()
