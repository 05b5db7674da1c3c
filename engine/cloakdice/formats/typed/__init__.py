"""What people type, paste or bring as a file. It is read forgivingly, and refused if it could mean two things."""
