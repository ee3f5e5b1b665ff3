name: okey

services:
  okey:
    build: .
    restart: unless-stopped
    init: true
    env_file:
      - path: .env
        required: false
    # These win over .env, whose folder and addresses are the host's.
    environment:
      OKEY_DATA_DIR: /data
      # The restart policy would otherwise try a rejected token for ever.
      OKEY_ON_REJECTED_TOKEN: wait
      OKEY_LOCAL_HOST: 0.0.0.0
      OKEY_LOCAL_PORT: ${OKEY_LOCAL_PORT:-6539}
      OKEY_HEALTH_HOST: 0.0.0.0
      OKEY_HEALTH_PORT: ${OKEY_HEALTH_PORT:-9539}
      OKEY_WEB_HOST: 0.0.0.0
      OKEY_WEB_PORT: ${OKEY_WEB_PORT:-6540}
    ports:
      - 127.0.0.1:${OKEY_WEB_PORT:-6540}:${OKEY_WEB_PORT:-6540}
      - 127.0.0.1:${OKEY_LOCAL_PORT:-6539}:${OKEY_LOCAL_PORT:-6539}
      - 127.0.0.1:${OKEY_HEALTH_PORT:-9539}:${OKEY_HEALTH_PORT:-9539}
    volumes:
      - data:/data
    logging:
      driver: local

  # Gives the web table https. It runs only with `docker compose --profile https up`.
  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    environment:
      OKEY_WEB_URL: ${OKEY_WEB_URL:-localhost}
    # Caddy gets the host name alone: it would take even a trailing slash for the only path to serve.
    command:
      - sh
      - -c
      - >-
        host=$${OKEY_WEB_URL#*://};
        exec caddy reverse-proxy --from "https://$${host%%/*}" --to okey:${OKEY_WEB_PORT:-6540}
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    logging:
      driver: local

volumes:
  data:
  certificates:
