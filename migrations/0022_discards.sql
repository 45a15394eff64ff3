-- Set for a round with discards, where seats can tie and the winner does not follow from the other columns.
ALTER TABLE rounds ADD winner smallint;
