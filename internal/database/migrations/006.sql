-- The mistakes of the games up to this id may be stored under their former pictures.
ALTER TABLE learner ADD COLUMN former_pictures_up_to INTEGER NOT NULL DEFAULT 0;
UPDATE learner SET former_pictures_up_to = (SELECT coalesce(max(id), 0) FROM games);
