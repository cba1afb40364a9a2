"""One module for each library that turns picture files into pixels."""
