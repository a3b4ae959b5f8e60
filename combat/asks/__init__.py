"""What the GM asks of the table and shows it: checks, handouts, and notes to read aloud."""
