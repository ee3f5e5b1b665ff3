"""What a page is sent. Pure: a table or a record in, JSON out."""
