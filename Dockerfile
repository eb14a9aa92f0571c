FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# Installing also builds. The image gets what the npm package has, with the lockfile's versions of its dependencies.
RUN npm ci --no-audit --no-fund \
 && tar --extract --file "$(npm pack --silent)" \
 && npm ci --omit=dev --workspaces=false --no-audit --no-fund \
 && mv node_modules package/

FROM node:22-bookworm-slim
COPY --from=build /source/package /opt/builazoo
RUN chmod +x /opt/builazoo/dist/server/lib/builazoo.js \
 && ln -s /opt/builazoo/dist/server/lib/builazoo.js /usr/local/bin/builazoo \
 && install -d -o node -g node -m 700 /var/lib/builazoo
USER node
WORKDIR /var/lib/builazoo
VOLUME /var/lib/builazoo
ENV NODE_ENV=production HOST=0.0.0.0 PORT=2567
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["builazoo", "serve"]
