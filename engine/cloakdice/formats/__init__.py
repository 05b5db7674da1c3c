"""What is stored and sent: saves, links, boxes and records. What machines write is read strictly."""
