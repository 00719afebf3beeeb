from nl2ca.cli import main

main()
