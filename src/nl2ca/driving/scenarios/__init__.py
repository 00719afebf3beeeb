"""The NL2CA paper's three scenarios, on highway-env's vehicles and lanes. Lengths are in m and speeds in m/s."""
