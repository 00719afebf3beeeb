"""The simulated example that `nl2ca demo` builds."""
