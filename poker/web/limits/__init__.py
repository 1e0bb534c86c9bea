"""Rate limits by network address, kept in the database so that every worker shares them."""
