CREATE TABLE "dossier_tallies" (
	"lawyer_id" uuid NOT NULL,
	"status" text NOT NULL,
	"closed" boolean NOT NULL,
	"on_hold" boolean NOT NULL,
	"offer" text,
	"cases" integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX "dossier_tallies_lawyer_id_index" ON "dossier_tallies" USING btree ("lawyer_id");--> statement-breakpoint
CREATE INDEX "documents_reviewed_by_id_index" ON "documents" USING btree ("reviewed_by_id");--> statement-breakpoint
CREATE FUNCTION "tally_dossier"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF OLD.lawyer_id IS NOT NULL THEN
		INSERT INTO dossier_tallies (lawyer_id, status, closed, on_hold, offer, cases)
		VALUES (OLD.lawyer_id, OLD.status, OLD.closed_at IS NOT NULL, OLD.on_hold, OLD.offer, -1);
	END IF;
	IF NEW.lawyer_id IS NOT NULL THEN
		INSERT INTO dossier_tallies (lawyer_id, status, closed, on_hold, offer, cases)
		VALUES (NEW.lawyer_id, NEW.status, NEW.closed_at IS NOT NULL, NEW.on_hold, NEW.offer, 1);
	END IF;
	RETURN NULL;
END
$$;--> statement-breakpoint
CREATE TRIGGER "tally_dossier" AFTER INSERT OR DELETE OR UPDATE OF "lawyer_id", "status", "closed_at", "on_hold", "offer" ON "dossiers"
FOR EACH ROW EXECUTE FUNCTION "tally_dossier"();--> statement-breakpoint
INSERT INTO "dossier_tallies" ("lawyer_id", "status", "closed", "on_hold", "offer", "cases")
SELECT "lawyer_id", "status", "closed_at" IS NOT NULL, "on_hold", "offer", count(*) FROM "dossiers"
WHERE "lawyer_id" IS NOT NULL GROUP BY 1, 2, 3, 4, 5;
