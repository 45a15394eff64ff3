"""Times each feature through its public interface, on an input and one ten times as large."""
