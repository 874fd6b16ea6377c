# The portal with PostgreSQL. Put its settings in .env, as docs/deployment.md shows.
services:
  portal:
    build: .
    restart: unless-stopped
    # Process 1 ignores a stop signal until it listens for one.
    init: true
    # The portal takes at most 30 seconds to stop.
    stop_grace_period: 35s
    depends_on:
      database:
        condition: service_healthy
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATABASE_URL: postgres://portal:${POSTGRES_PASSWORD:?set it in .env}@database/portal
      PUBLIC_URL: ${PUBLIC_URL:?set it in .env}
      SECRET_KEY: ${SECRET_KEY:?set it in .env}
      SMTP_URL: ${SMTP_URL:?set it in .env}
      # A proxy on the host arrives from the gateway of the network below.
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-172.28.0.1}
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - files:/srv/ontslagportaal/data

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_DB: portal
      POSTGRES_USER: portal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, portal]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24
          gateway: 172.28.0.1

volumes:
  files:
  database:
