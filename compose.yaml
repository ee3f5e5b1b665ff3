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
    ports:
      - 127.0.0.1:${OKEY_LOCAL_PORT:-6539}:${OKEY_LOCAL_PORT:-6539}
      - 127.0.0.1:${OKEY_HEALTH_PORT:-9539}:${OKEY_HEALTH_PORT:-9539}
    volumes:
      - data:/data
    logging:
      driver: local

volumes:
  data:
