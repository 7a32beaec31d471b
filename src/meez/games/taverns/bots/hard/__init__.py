"""`hard`, and the models that only it, the coach and the analyst use."""
