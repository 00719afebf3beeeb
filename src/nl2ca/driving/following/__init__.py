"""An agent behind recorded cars, beside the people who followed them and a calibrated IDM."""
