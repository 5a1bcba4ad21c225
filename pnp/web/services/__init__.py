"""What the editor does, with no server in it: plain data in; JSON or bytes out, or else a FaultError."""
