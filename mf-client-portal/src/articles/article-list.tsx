import type { Article } from '@ontslagportaal/contracts';
import { Badge, Card, chakra, Flex, Grid, Heading, Section, Stack, Text, TextLink } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

export function Tags({ tags }: { readonly tags: readonly string[] }): ReactNode {
  return (
    <Flex wrap="wrap" gap="1.5">
      {tags.map((tag) => (
        <Badge key={tag} tone="brand">
          {tag}
        </Badge>
      ))}
    </Flex>
  );
}

export function ArticleList({ articles }: { readonly articles: readonly Article[] }): ReactNode {
  const t = useTexts();
  if (articles.length === 0) return null;
  return (
    <Section bare title={t('articles.title')} mt="2">
      <Grid as="ul" templateColumns="repeat(auto-fill, minmax(min(18rem, 100%), 1fr))" gap="4">
        {articles.map(({ id, title, image, description, link, tags }) => (
          <Card as="li" key={id} position="relative" p="0" overflow="hidden" _hover={{ borderColor: 'brand.line' }}>
            {image && (
              <chakra.img
                src={image}
                alt=""
                loading="lazy"
                w="full"
                aspectRatio="16 / 9"
                objectFit="cover"
                bg="brand.subtle"
              />
            )}
            <Stack gap="2" p="5">
              <Tags tags={tags} />
              <Heading as="h3" size="sm" fontSize="lg">
                {/* The link's own box covers the card. */}
                <TextLink
                  to={link}
                  fontWeight="bold"
                  textDecoration="none"
                  _after={{ content: '""', position: 'absolute', inset: '0' }}
                >
                  {title}
                </TextLink>
              </Heading>
              <Text fontSize="sm" color="fg.muted">
                {description}
              </Text>
            </Stack>
          </Card>
        ))}
      </Grid>
    </Section>
  );
}
