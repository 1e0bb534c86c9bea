"""Training Matiz AI. It needs the `train` dependency group, which the server does not."""
