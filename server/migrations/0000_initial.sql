CREATE TABLE "audit_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "audit_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"dossier_id" uuid,
	"actor_id" uuid,
	"type" text NOT NULL,
	"details" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "codes" (
	"user_id" uuid NOT NULL,
	"purpose" text NOT NULL,
	"email" text NOT NULL,
	"hash" text NOT NULL,
	"tries" integer NOT NULL,
	"issued_at" timestamp (3) with time zone NOT NULL,
	"used_at" timestamp (3) with time zone,
	CONSTRAINT "codes_user_id_purpose_pk" PRIMARY KEY("user_id","purpose")
);
--> statement-breakpoint
CREATE TABLE "failed_attempts" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"last_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "known_browsers" (
	"user_id" uuid NOT NULL,
	"mark_hash" text NOT NULL,
	"last_seen_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "known_browsers_user_id_mark_hash_pk" PRIMARY KEY("user_id","mark_hash")
);
--> statement-breakpoint
CREATE TABLE "tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"email_confirmed" boolean NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"mode" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "documents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"dossier_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"slot" text,
	"position" integer DEFAULT 0 NOT NULL,
	"title" text NOT NULL,
	"status" text NOT NULL,
	"visible" boolean DEFAULT true NOT NULL,
	"waived" boolean DEFAULT false NOT NULL,
	"file" jsonb,
	"file_version" integer DEFAULT 0 NOT NULL,
	"uploaded_at" timestamp (3) with time zone,
	"uploaded_by_id" uuid,
	"reviewed_by_id" uuid,
	"message" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "documents_dossier_id_slot_unique" UNIQUE("dossier_id","slot")
);
--> statement-breakpoint
CREATE TABLE "contact_persons" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"dossier_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"first_name" text NOT NULL,
	"infix" text,
	"last_name" text NOT NULL,
	"job_title" text,
	"email" text,
	"phone_number" text,
	CONSTRAINT "contact_persons_dossier_id_position_unique" UNIQUE("dossier_id","position")
);
--> statement-breakpoint
CREATE TABLE "dossiers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"lawyer_id" uuid,
	"status" text NOT NULL,
	"offer" text,
	"variant" text,
	"company_name" text,
	"company_street" text,
	"company_house_number" text,
	"company_postcode" text,
	"company_city" text,
	"contact_email" text,
	"contact_phone_number" text,
	"appointment_start_time" timestamp (3) with time zone,
	"appointment_end_time" timestamp (3) with time zone,
	"minimal_achievement" text,
	"on_hold" boolean DEFAULT false NOT NULL,
	"typeform" json DEFAULT '{}'::json NOT NULL,
	"sales_summary" text,
	"lead_type" text,
	"proposal_signed_at" timestamp (3) with time zone,
	"finished_at" timestamp (3) with time zone,
	"closed_at" timestamp (3) with time zone,
	"erasure_warned_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	"client_sort" text COLLATE "C" NOT NULL,
	"company_sort" text COLLATE "C" NOT NULL,
	"search_text" text NOT NULL,
	CONSTRAINT "dossiers_client_id_unique" UNIQUE("client_id")
);
--> statement-breakpoint
CREATE TABLE "feedbacks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"dossier_id" uuid NOT NULL,
	"lawyer_id" uuid NOT NULL,
	"text" text NOT NULL,
	"read_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "feedbacks_dossier_id_lawyer_id_unique" UNIQUE("dossier_id","lawyer_id")
);
--> statement-breakpoint
CREATE TABLE "hosted_files" (
	"path" text PRIMARY KEY NOT NULL,
	"sha256" text NOT NULL,
	"size" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "vso_requests" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"dossier_id" uuid NOT NULL,
	"document_id" uuid,
	"assigned_to" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone,
	CONSTRAINT "vso_requests_dossier_id_unique" UNIQUE("dossier_id")
);
--> statement-breakpoint
CREATE TABLE "quotes" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"dossier_id" uuid NOT NULL,
	"offer" text NOT NULL,
	"variant" text,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"issued_at" timestamp (3) with time zone,
	"content" jsonb,
	"document_id" uuid,
	"file_key" text,
	"sha256" text,
	"signed_at" timestamp (3) with time zone,
	"signed_name" text
);
--> statement-breakpoint
CREATE TABLE "finalization_answers" (
	"dossier_id" uuid NOT NULL,
	"question_id" text NOT NULL,
	"answer" text NOT NULL,
	CONSTRAINT "finalization_answers_dossier_id_question_id_pk" PRIMARY KEY("dossier_id","question_id")
);
--> statement-breakpoint
CREATE TABLE "story_answers" (
	"user_id" uuid NOT NULL,
	"question_id" text NOT NULL,
	"answer" text,
	CONSTRAINT "story_answers_user_id_question_id_pk" PRIMARY KEY("user_id","question_id")
);
--> statement-breakpoint
CREATE TABLE "deploy_tokens" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"hash" text NOT NULL,
	"remote" text NOT NULL,
	"label" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"last_used_at" timestamp (3) with time zone,
	CONSTRAINT "deploy_tokens_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "releases" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "releases_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"version" text NOT NULL,
	"manifest" json NOT NULL,
	"integrity" json NOT NULL,
	"sha256" text NOT NULL,
	"built_in" boolean NOT NULL,
	"hosted_at" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"load_failures" bigint DEFAULT 0 NOT NULL,
	"crashes" bigint DEFAULT 0 NOT NULL,
	"last_failure_at" timestamp (3) with time zone,
	CONSTRAINT "releases_name_version_unique" UNIQUE("name","version")
);
--> statement-breakpoint
CREATE TABLE "remote_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "remote_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"remote" text NOT NULL,
	"type" text NOT NULL,
	"actor" jsonb,
	"details" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "remotes" (
	"name" text PRIMARY KEY NOT NULL,
	"live_version" text,
	"earlier_versions" text[] DEFAULT '{}' NOT NULL,
	"fallback_version" text,
	"rollout_version" text,
	"rollout_percent" integer DEFAULT 0 NOT NULL,
	"shipped_version" text,
	"enabled" boolean DEFAULT true NOT NULL,
	"enabled_at" timestamp (3) with time zone,
	"enabled_until" timestamp (3) with time zone,
	"pilot_ids" uuid[] DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "typeform_submissions" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"created_user_id" uuid,
	"received_at" timestamp (3) with time zone NOT NULL,
	"redeemed_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "user_cookies" (
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"value" text NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "user_cookies_user_id_name_pk" PRIMARY KEY("user_id","name")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"role" text NOT NULL,
	"email" text NOT NULL,
	"name" text NOT NULL,
	"infix" text,
	"last_name" text NOT NULL,
	"phone_number" text,
	"street" text,
	"house_number" text,
	"house_number_addition" text,
	"postcode" text,
	"city" text,
	"language" text,
	"avatar_key" text,
	"quote" text,
	"title" text,
	"availability" jsonb,
	"takes_cases" boolean DEFAULT true NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"deactivated_at" timestamp (3) with time zone,
	CONSTRAINT "users_email_unique" UNIQUE("email"),
	CONSTRAINT "users_avatar_key_unique" UNIQUE("avatar_key")
);
--> statement-breakpoint
ALTER TABLE "audit_events" ADD CONSTRAINT "audit_events_dossier_id_dossiers_id_fk" FOREIGN KEY ("dossier_id") REFERENCES "public"."dossiers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_events" ADD CONSTRAINT "audit_events_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "codes" ADD CONSTRAINT "codes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "known_browsers" ADD CONSTRAINT "known_browsers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_dossier_id_dossiers_id_fk" FOREIGN KEY ("dossier_id") REFERENCES "public"."dossiers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_uploaded_by_id_users_id_fk" FOREIGN KEY ("uploaded_by_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_reviewed_by_id_users_id_fk" FOREIGN KEY ("reviewed_by_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_persons" ADD CONSTRAINT "contact_persons_dossier_id_dossiers_id_fk" FOREIGN KEY ("dossier_id") REFERENCES "public"."dossiers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dossiers" ADD CONSTRAINT "dossiers_client_id_users_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dossiers" ADD CONSTRAINT "dossiers_lawyer_id_users_id_fk" FOREIGN KEY ("lawyer_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feedbacks" ADD CONSTRAINT "feedbacks_dossier_id_dossiers_id_fk" FOREIGN KEY ("dossier_id") REFERENCES "public"."dossiers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feedbacks" ADD CONSTRAINT "feedbacks_lawyer_id_users_id_fk" FOREIGN KEY ("lawyer_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vso_requests" ADD CONSTRAINT "vso_requests_dossier_id_dossiers_id_fk" FOREIGN KEY ("dossier_id") REFERENCES "public"."dossiers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vso_requests" ADD CONSTRAINT "vso_requests_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vso_requests" ADD CONSTRAINT "vso_requests_assigned_to_users_id_fk" FOREIGN KEY ("assigned_to") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quotes" ADD CONSTRAINT "quotes_dossier_id_dossiers_id_fk" FOREIGN KEY ("dossier_id") REFERENCES "public"."dossiers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quotes" ADD CONSTRAINT "quotes_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finalization_answers" ADD CONSTRAINT "finalization_answers_dossier_id_dossiers_id_fk" FOREIGN KEY ("dossier_id") REFERENCES "public"."dossiers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "story_answers" ADD CONSTRAINT "story_answers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "remotes" ADD CONSTRAINT "remotes_name_live_version_releases_name_version_fk" FOREIGN KEY ("name","live_version") REFERENCES "public"."releases"("name","version") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "remotes" ADD CONSTRAINT "remotes_name_rollout_version_releases_name_version_fk" FOREIGN KEY ("name","rollout_version") REFERENCES "public"."releases"("name","version") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "typeform_submissions" ADD CONSTRAINT "typeform_submissions_created_user_id_users_id_fk" FOREIGN KEY ("created_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_cookies" ADD CONSTRAINT "user_cookies_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "audit_events_dossier_id_id_index" ON "audit_events" USING btree ("dossier_id","id");--> statement-breakpoint
CREATE INDEX "audit_events_actor_id_index" ON "audit_events" USING btree ("actor_id");--> statement-breakpoint
CREATE INDEX "tokens_user_id_index" ON "tokens" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "documents_uploaded_by_id_index" ON "documents" USING btree ("uploaded_by_id");--> statement-breakpoint
CREATE INDEX "dossiers_lawyer_id_client_sort_id_index" ON "dossiers" USING btree ("lawyer_id","client_sort","id");--> statement-breakpoint
CREATE INDEX "dossiers_lawyer_id_company_sort_id_index" ON "dossiers" USING btree ("lawyer_id","company_sort","id");--> statement-breakpoint
CREATE INDEX "dossiers_lawyer_id_created_at_id_index" ON "dossiers" USING btree ("lawyer_id","created_at","id");--> statement-breakpoint
CREATE INDEX "dossiers_lawyer_id_updated_at_id_index" ON "dossiers" USING btree ("lawyer_id","updated_at","id");--> statement-breakpoint
CREATE INDEX "dossiers_counts_index" ON "dossiers" USING btree ("lawyer_id","status","closed_at","on_hold","offer");--> statement-breakpoint
CREATE INDEX "dossiers_search_text_index" ON "dossiers" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "feedbacks_lawyer_id_updated_at_index" ON "feedbacks" USING btree ("lawyer_id","updated_at");--> statement-breakpoint
CREATE INDEX "vso_requests_document_id_index" ON "vso_requests" USING btree ("document_id");--> statement-breakpoint
CREATE INDEX "vso_requests_open_index" ON "vso_requests" USING btree ("created_at") WHERE "vso_requests"."closed_at" is null;--> statement-breakpoint
CREATE INDEX "quotes_dossier_id_index" ON "quotes" USING btree ("dossier_id");--> statement-breakpoint
CREATE INDEX "quotes_document_id_index" ON "quotes" USING btree ("document_id");--> statement-breakpoint
CREATE UNIQUE INDEX "quotes_one_unsigned_index" ON "quotes" USING btree ("dossier_id") WHERE "quotes"."signed_at" is null;--> statement-breakpoint
CREATE INDEX "typeform_submissions_created_user_id_index" ON "typeform_submissions" USING btree ("created_user_id");--> statement-breakpoint
CREATE INDEX "users_role_index" ON "users" USING btree ("role");